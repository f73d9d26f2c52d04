/** The slow life of the town: the date, trees, lots, households, jobs and money. */
@NullMarked
package dev.borough.base.town;

import org.jspecify.annotations.NullMarked;
