/**
 * Tests a mod against the real checker, loader and ECS. Annotate a JUnit 5 class with {@link dev.borough.harness.ModTest},
 * and give its tests a {@link dev.borough.harness.TestCity} parameter.
 */
@NullMarked
package dev.borough.harness;

import org.jspecify.annotations.NullMarked;
