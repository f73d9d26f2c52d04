/**
 * Where a mod starts. The host creates the {@link dev.borough.api.Mod} that {@code mod.json} names and hands it a
 * {@link dev.borough.api.ModContext}, on which it registers systems and placeholder hooks.
 *
 * <p>So that a mod keeps working with later releases:
 *
 * <ul>
 *   <li>Implement only {@code Mod}, {@code Ghosts.Serializer} and the interfaces marked {@code @FunctionalInterface}. The others may gain methods.
 *   <li>Give a switch over an enum a default: it may gain constants.
 *   <li>Do not construct {@code Plan}, {@code Plan.Placement} or {@code Subscription.Gone}, which may gain fields, and do not extend {@code Rng}.
 *   <li>Do not change a list that the API returns.
 * </ul>
 */
@NullMarked
package dev.borough.api;

import org.jspecify.annotations.NullMarked;
