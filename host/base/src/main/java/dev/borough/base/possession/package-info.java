/**
 * Possession. Actions make and break both halves of a link in one buffer of commands. Only a destroyed entity or another mod can leave half of
 * one, and the next frame's pass takes that away.
 */
@NullMarked
package dev.borough.base.possession;

import org.jspecify.annotations.NullMarked;
