/**
 * From placeholders to objects. {@link dev.borough.host.placeholder.Replacing} turns placeholders into definitions,
 * {@link dev.borough.host.placeholder.Creating} turns definitions into objects, and {@link
 * dev.borough.host.placeholder.Furnisher} runs them until neither is left.
 *
 * <p>Each works in two halves. First every chunk is decided in parallel: that is where hooks run, and it changes nothing,
 * so all decisions see the same world and can be made again if a hook fails. Then the results are applied in chunk order,
 * whole columns at a time.
 */
@NullMarked
package dev.borough.host.placeholder;

import org.jspecify.annotations.NullMarked;
