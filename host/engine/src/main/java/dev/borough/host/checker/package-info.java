/**
 * Reads every class of a mod before any is defined. An {@link dev.borough.host.checker.Inspection} finds each thing that a
 * class names, {@code scope} resolves it as the JVM will, and {@code rules} judges it. Safety comes from {@code rewrite},
 * which treats all classes alike: whether a class is the mod's own only decides how an objection is reported.
 */
@NullMarked
package dev.borough.host.checker;

import org.jspecify.annotations.NullMarked;
