/**
 * Where a mod starts. The host creates the {@link dev.borough.api.Mod} that {@code mod.json} names and hands it a
 * {@link dev.borough.api.ModContext}, on which it registers systems and placeholder hooks.
 */
@NullMarked
package dev.borough.api;

import org.jspecify.annotations.NullMarked;
