/**
 * Makes the only bytes that are ever defined. The {@link dev.borough.host.checker.rewrite.Rewriter} takes a class through
 * steps that each do one thing. None adds a branch, so the class's own stack map frames still hold, and the JVM verifies
 * the result.
 */
@NullMarked
package dev.borough.host.checker.rewrite;

import org.jspecify.annotations.NullMarked;
