/**
 * The city from above. {@link dev.borough.view.figure.Figure}s are read through the public API, and {@link
 * dev.borough.view.Picture} paints them in layers: land, ground cover, water, roads, shadows, solids, and the hills' shade.
 */
@NullMarked
package dev.borough.view;

import org.jspecify.annotations.NullMarked;
