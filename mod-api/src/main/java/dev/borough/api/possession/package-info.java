/**
 * Driving a vehicle and walking as a citizen. Each player has a {@link dev.borough.api.possession.Controller}, which is linked to at most one {@link
 * dev.borough.api.possession.Pawn}. Intent flows from the controller to the pawn, and the controller's camera follows the pawn.
 */
@NullMarked
package dev.borough.api.possession;

import org.jspecify.annotations.NullMarked;
