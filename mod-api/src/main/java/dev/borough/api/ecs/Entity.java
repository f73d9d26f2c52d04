package dev.borough.api.ecs;

/**
 * A handle to an entity. Once the entity is destroyed the handle is stale for good: it never finds another entity.
 *
 * @param handle opaque; for a number that names an entity in exports and across runs, use {@link Frame#stableId}
 */
public record Entity(long handle) {
    /** No entity. An {@code Entity} field that was stored as null reads back as this. */
    public static final Entity NONE = new Entity(0);

    public boolean isNone() {
        return handle == 0;
    }

    @Override
    public String toString() {
        if (handle <= 0) return isNone() ? "no entity" : "a deferred entity";
        return "entity " + (int) handle + "v" + (handle >>> 32);
    }
}
