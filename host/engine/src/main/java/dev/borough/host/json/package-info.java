/**
 * The one JSON reader. {@link dev.borough.host.json.JsonInput} walks a strict Gson reader over text whose comments
 * and trailing commas have been blanked, and gives {@link dev.borough.host.json.Json} values that know their file,
 * line and column. Asking a value for the wrong type records a problem and gives a stand-in, so one run finds them all.
 */
@NullMarked
package dev.borough.host.json;

import org.jspecify.annotations.NullMarked;
