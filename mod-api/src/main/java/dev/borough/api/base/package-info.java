/** The base game's components, actions, rules and system ids, so that every mod can read and change what it does. */
@NullMarked
package dev.borough.api.base;

import org.jspecify.annotations.NullMarked;
