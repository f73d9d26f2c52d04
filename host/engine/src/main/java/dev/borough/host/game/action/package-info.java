/**
 * Player actions. Whoever asks, an action waits as its JSON, so what is recorded is what was done. At the start of {@code INPUT} the {@link
 * dev.borough.host.game.action.Desk} takes each in turn: it reads it, asks the rules, runs the handler, asks the rules of plans, and only then
 * plays the handler's commands back. Of this package only {@code ActionInfo}, {@code Ruling} and {@code Recording} are for use outside the engine.
 */
@NullMarked
package dev.borough.host.game.action;

import org.jspecify.annotations.NullMarked;
