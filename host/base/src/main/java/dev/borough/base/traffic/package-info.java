/** Commuters. Each is routed once over a graph of the roads, and from then on only follows its waypoints, so the graph need not be saved. */
@NullMarked
package dev.borough.base.traffic;

import org.jspecify.annotations.NullMarked;
