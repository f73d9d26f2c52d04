/**
 * What went wrong, whose fault it is, and the fix. Every layer reports through {@link
 * dev.borough.host.problem.Problem}; one that ends the job is thrown in a {@link
 * dev.borough.host.problem.ProblemException}.
 */
@NullMarked
package dev.borough.host.problem;

import org.jspecify.annotations.NullMarked;
