/**
 * The command line. Each command fills in one {@link dev.borough.app.Outcome}, which is printed at the end however the
 * command went: as JSON, or for people.
 */
@NullMarked
package dev.borough.app;

import org.jspecify.annotations.NullMarked;
