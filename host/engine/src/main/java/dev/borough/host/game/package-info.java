/**
 * The host's public API. {@link dev.borough.host.game.City#builder} starts a city, the same way for the command line, the
 * test harness and a game that embeds Borough. Besides this package and those under it, only {@code problem} and {@code conformance} are for use from outside.
 */
@NullMarked
package dev.borough.host.game;

import org.jspecify.annotations.NullMarked;
