/** Borough's side of the benchmarks, packed as a mod jar. It uses the public API alone. */
@NullMarked
package dev.borough.bench.mod;

import org.jspecify.annotations.NullMarked;
