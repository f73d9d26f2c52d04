package dev.borough.host.ecs.access;

import static java.util.Objects.requireNonNull;

import dev.borough.api.ecs.Buffer;
import dev.borough.api.ecs.BufferLookup;
import dev.borough.api.ecs.Entity;
import dev.borough.host.ecs.storage.Chunk;
import dev.borough.host.ecs.type.Elements;
import java.util.Collections;
import java.util.Iterator;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A buffer by entity. Its views hold only the entity, and find the elements anew on each call. */
final class ElementLookup<T> extends Route<T> implements BufferLookup.Writable<T> {
    ElementLookup(Access access, Class<T> element, boolean writable) {
        super(access, element, true, writable);
    }

    @Override
    public Buffer.Writable<T> of(Entity entity) {
        forReading(entity, slots.locate(entity.handle()));
        return new View(entity);
    }

    private final class View implements Buffer.Writable<T> {
        private final Entity entity;

        View(Entity entity) {
            this.entity = entity;
        }

        private @Nullable Elements readable() {
            int location = slots.locate(entity.handle());
            return forReading(entity, location).elements(Chunk.rowOf(location));
        }

        private Elements writable() {
            int location = slots.locate(entity.handle());
            return binding.type.elementsFor(forWriting(entity, location), Chunk.rowOf(location));
        }

        @Override
        public int size() {
            Elements elements = readable();
            return elements == null ? 0 : elements.size();
        }

        @Override
        public T get(int index) {
            return get(index, binding.create());
        }

        @Override
        public T get(int index, T into) {
            Elements elements = readable();
            Objects.checkIndex(index, elements == null ? 0 : elements.size());
            return binding.load(requireNonNull(elements).columns.arrays, index, into);
        }

        @Override
        public void set(int index, T element) {
            Elements elements = writable();
            check(element);
            binding.store(elements.columns.arrays, Objects.checkIndex(index, elements.size()), element);
        }

        @Override
        public void update(int index, Consumer<T> change) {
            access.requireWrite(claim, ElementLookup.this);
            T element = get(index);
            claim.edit(element, change);
            set(index, element);
        }

        @Override
        public void add(T element) {
            Elements elements = writable();
            check(element);
            binding.initialise(elements.columns, elements.extend(1), element);
        }

        @Override
        public void remove(int index) {
            Elements elements = writable();
            elements.remove(Objects.checkIndex(index, elements.size()));
        }

        @Override
        public void clear() {
            int location = slots.locate(entity.handle());
            forWriting(entity, location).setElements(Chunk.rowOf(location), null);
        }

        /** Over the elements as they are now, so the buffer may be changed on the way. */
        @Override
        public Iterator<T> iterator() {
            return Collections.unmodifiableList(binding.list(readable())).iterator();
        }
    }
}
