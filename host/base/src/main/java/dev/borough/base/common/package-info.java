/** What several parts of the base game use. */
@NullMarked
package dev.borough.base.common;

import org.jspecify.annotations.NullMarked;
