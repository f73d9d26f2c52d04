package dev.borough.api.ecs;

/** Reaches one kind of buffer by entity. */
public interface BufferLookup<T> {
    boolean has(Entity entity);

    /** The entity's buffer. Fails if the entity is gone or lacks it. */
    Buffer<T> of(Entity entity);

    interface Writable<T> extends BufferLookup<T> {
        @Override
        Buffer.Writable<T> of(Entity entity);
    }
}
