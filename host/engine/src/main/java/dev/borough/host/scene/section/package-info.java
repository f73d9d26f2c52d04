/**
 * Sections and streaming. No entity records its section: a {@link dev.borough.host.scene.section.Partition} works that out
 * from positions and owners, when the city is saved or a section is unloaded. What is not loaded waits in the
 * {@link dev.borough.host.scene.section.Swap} as the blocks that a save would hold, and its slots stay taken.
 */
@NullMarked
package dev.borough.host.scene.section;

import org.jspecify.annotations.NullMarked;
