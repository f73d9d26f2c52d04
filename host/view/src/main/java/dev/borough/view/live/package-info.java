/**
 * The viewer. One thread, the {@link dev.borough.view.live.Game}'s, drives the city and is the only one to touch it. Requests from a {@code Tab} queue up
 * for that thread, which answers between frames and leaves the sending to the tab's own. A tab gets its next picture only once it has acknowledged
 * the last, so a slow one is simply given fewer.
 */
@NullMarked
package dev.borough.view.live;

import org.jspecify.annotations.NullMarked;
