package dev.borough.api.ecs;

/** Where a mod registers its systems. */
public interface Systems {
    /**
     * Adds the system {@code <mod id>:<name>}. With no other order given, systems run in the load order of their mods,
     * then in the order they were added.
     *
     * <p>A mod's systems, handlers, rules, actions, and baking and purge systems share one set of names. Using a name twice fails the mod.
     */
    Registration add(String name, Phase phase, GameSystem.Factory factory);

    /** Adds the handler {@code <mod id>:<name>} for the events of exactly one class. Handlers run one at a time, in load order. */
    <E extends Record> void on(String name, Class<E> event, EventHandler.Factory<E> factory);

    /**
     * Stops another mod's system, handler, action or rule for as long as this mod runs. An id of your own or of the engine fails the mod. One of an
     * absent mod is ignored, and any other unknown id is a warning.
     */
    void disable(String systemId);

    /**
     * When a system runs. An id without a colon is one of the mod's own. An id of an absent mod, or of a system in
     * another phase, orders nothing.
     */
    interface Registration {
        Registration before(String systemId);

        Registration after(String systemId);

        /** Runs a {@link Phase#FIXED_UPDATE} system only on ticks divisible by this; its delta time grows to match. It fails in any other phase. */
        Registration every(int ticks);

        /**
         * Runs in the place of another mod's system of the same phase, which resumes if this mod fails. It takes that system's order, but not
         * its {@link #every} or {@link #predicted}. Of two replacements the later mod's runs, and the player is told.
         */
        Registration replaces(String systemId);

        /** Promises that it shares no Java objects with the mod's other systems, so that it may run beside them. */
        Registration concurrent();

        /** Keeps its update on the thread that drives the city. */
        Registration onMainThread();

        /**
         * Has it run on guests too, where no other system does. There it runs again and again for the same ticks, from the host's newest values, but for no
         * tick while the guest predicts no ghost. Its queries should require a component that only a predicting or owning guest is sent.
         */
        Registration predicted();
    }
}
