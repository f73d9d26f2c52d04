/**
 * Saves and baked scenes, which are one format: a preamble, a header, and sections that can each be read alone. The header
 * describes every component by name, so a save opens without the classes that wrote it. It keeps the order of archetypes,
 * chunks and rows, and all slots and versions, so that a loaded city goes on exactly as the saved one would have.
 */
@NullMarked
package dev.borough.host.scene.save;

import org.jspecify.annotations.NullMarked;
