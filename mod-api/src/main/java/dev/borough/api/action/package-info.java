/**
 * Player actions: the only way in which a player changes the city. An action is a component's value. A handler turns it into a {@link
 * dev.borough.api.action.Plan}, and named rules may refuse either. None of them writes to the city, so a refusal or a preview changes nothing.
 */
@NullMarked
package dev.borough.api.action;

import org.jspecify.annotations.NullMarked;
