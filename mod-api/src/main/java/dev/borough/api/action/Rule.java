package dev.borough.api.action;

import dev.borough.api.ecs.SystemSetup;
import org.jspecify.annotations.Nullable;

/** Judges an action or a {@link Plan}. */
@FunctionalInterface
public interface Rule<T> {
    /** Why the player may not do this, in words for them, or null if they may. */
    @Nullable
    String objection(T subject, Request request);

    /** The circumstances of an action. */
    interface Request {
        /** Who asks, from 1 up. */
        int player();
    }

    /** Makes a rule, and declares what it reads. */
    @FunctionalInterface
    interface Factory<T> {
        Rule<T> create(SystemSetup setup);
    }
}
