/**
 * What mods may use. The {@link dev.borough.host.checker.rules.Judge} gives each member a verdict, from the API's
 * annotations and two lists: {@code allow-list.txt} and {@code substitutes.txt}.
 */
@NullMarked
package dev.borough.host.checker.rules;

import org.jspecify.annotations.NullMarked;
