/**
 * Reads every class of a mod before any is defined, and returns the only bytes that may be.
 *
 * <p>{@link dev.borough.host.checker.References} lists each member that a method names, by any route. {@link
 * dev.borough.host.checker.Scope} resolves it as the JVM will, through the mod's own supertypes. Each {@link
 * dev.borough.host.checker.Rule} may object, and an objection refuses the mod or, in a bundled library, becomes a trap.
 */
@NullMarked
package dev.borough.host.checker;

import org.jspecify.annotations.NullMarked;
