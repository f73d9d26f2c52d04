/** Where there is room for an object, and the actions and rules by which players build. */
@NullMarked
package dev.borough.base.site;

import org.jspecify.annotations.NullMarked;
