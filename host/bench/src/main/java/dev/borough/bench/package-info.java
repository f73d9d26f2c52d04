/**
 * The benchmarks. Each {@link dev.borough.bench.Row} is one task at one size, and each {@link dev.borough.bench.Side}
 * does it in its own fastest idiom, as a {@link dev.borough.bench.Trial}. Borough's side is the mod in {@code mod}.
 */
@NullMarked
package dev.borough.bench;

import org.jspecify.annotations.NullMarked;
