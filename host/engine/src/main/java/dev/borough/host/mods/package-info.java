/**
 * From files to running plugins. Each mod's bytes are read once, into a {@link dev.borough.host.mods.ModFile}. The {@link
 * dev.borough.host.mods.Roster} decides which mods load and in what order, and has them checked. Only then does {@link
 * dev.borough.host.mods.Plugins} hand them to PF4J. Nothing here writes to a mod or its folder.
 */
@NullMarked
package dev.borough.host.mods;

import org.jspecify.annotations.NullMarked;
