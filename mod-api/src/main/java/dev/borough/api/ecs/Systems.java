package dev.borough.api.ecs;

/** Where a mod registers its systems. */
public interface Systems {
    /**
     * Adds the system {@code <mod id>:<name>}. With no other order given, systems run in the load order of their mods,
     * then in the order they were added.
     */
    Registration add(String name, Phase phase, GameSystem.Factory factory);

    /**
     * When a system runs. An id without a colon is one of the mod's own. An id of an absent mod, or of a system in
     * another phase, orders nothing.
     */
    interface Registration {
        Registration before(String systemId);

        Registration after(String systemId);

        /** Runs a {@link Phase#FIXED_UPDATE} system only on ticks divisible by this; its delta time grows to match. */
        Registration every(int ticks);
    }
}
