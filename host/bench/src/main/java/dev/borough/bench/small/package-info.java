/** What is packed into each of many small jars, to time their start. */
@NullMarked
package dev.borough.bench.small;

import org.jspecify.annotations.NullMarked;
