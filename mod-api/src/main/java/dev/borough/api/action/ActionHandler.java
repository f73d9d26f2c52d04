package dev.borough.api.action;

import dev.borough.api.ecs.SystemSetup;

/** Says what an action does. It runs for previews too, so it must keep nothing in its own fields. */
@FunctionalInterface
public interface ActionHandler<A> {
    /** Every number of the action is finite and in its {@link Range}, and every entity exists. */
    void handle(A action, Act act);

    /** Makes a handler, and declares what it reads. */
    @FunctionalInterface
    interface Factory<A> {
        ActionHandler<A> create(SystemSetup setup);
    }
}
