/** The base game's systems. They are checked and loaded like any mod's, so whatever they do, a mod can do. */
@NullMarked
package dev.borough.base;

import org.jspecify.annotations.NullMarked;
