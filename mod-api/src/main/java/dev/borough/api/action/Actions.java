package dev.borough.api.action;

import dev.borough.api.ecs.Entity;

/** Where a mod registers what players can do, and the rules that say when. The factories may declare only reads. */
public interface Actions {
    /**
     * Makes one of the mod's components an action, with the same id. Its fields are what the player gives: {@code x} and {@code z} a point,
     * {@code radius} a circle around it, an {@link Entity} an object, and the rest the action's settings.
     */
    <A> void add(Class<A> action, ActionHandler.Factory<A> factory);

    /**
     * The same for an action that says what the player's hands are doing, each one in place of the last. A guest carries it out on its own copy at
     * once, for its predicted systems, and again after each rollback.
     */
    <A> void addIntent(Class<A> action, ActionHandler.Factory<A> factory);

    /**
     * Adds the rule {@code <mod id>:<name>}. Rules are asked in load order, and the first objection refuses the action.
     *
     * @param subject any mod's action, which is judged before its handler runs, or {@link Plan}, to judge what any action is about to do
     */
    <T> void rule(String name, Class<T> subject, Rule.Factory<T> factory);

    /** Sets another mod's rule aside for as long as this mod runs. It takes ids as {@code Systems.disable} does. */
    void waive(String ruleId);
}
