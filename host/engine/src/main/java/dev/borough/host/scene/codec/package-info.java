/**
 * Entities as bytes. A {@link dev.borough.host.scene.codec.Block} is compressed, checksummed and readable alone, and holds
 * {@link dev.borough.host.scene.codec.Pieces}, a column at a time. No size in it is trusted: whatever is wrong with one
 * shows as a {@link RuntimeException}, and never as a large allocation.
 */
@NullMarked
package dev.borough.host.scene.codec;

import org.jspecify.annotations.NullMarked;
