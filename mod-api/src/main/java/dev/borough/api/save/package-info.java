/**
 * Saves and scenes. A city is cut into sections, each with a meta entity that says where it is and whether it is
 * loaded. Saved components follow their classes from version to version, by {@link dev.borough.api.save.RenamedFrom} and
 * {@link dev.borough.api.save.Migration}.
 */
@NullMarked
package dev.borough.api.save;

import org.jspecify.annotations.NullMarked;
