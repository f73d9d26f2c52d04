package dev.borough.api.action;

import org.jspecify.annotations.Nullable;

/** Judges an action or a {@link Plan}. */
@FunctionalInterface
public interface Rule<T> {
    /** Why the player may not do this, in words for them, or null if they may. */
    @Nullable
    String objection(T subject, int player);
}
