/**
 * Multiplayer over any transport that has a reliable stream and datagrams. A {@link dev.borough.host.game.net.Host} serves a city to its peers, and a {@link
 * dev.borough.host.game.net.Guest} keeps a replica of one. Both do all their work during the city's frames, so a transport's threads only fill queues.
 */
@NullMarked
package dev.borough.host.game.net;

import org.jspecify.annotations.NullMarked;
