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
        super(access, element, Form.BUFFER, writable);
    }

    @Override
    public Buffer.Writable<T> of(Entity entity) {
        forReading(entity, slots.locate(entity.handle()));
        return new View(entity, false);
    }

    /** A view of the city's own buffer, which reads as empty while the city lacks it. */
    Buffer.Writable<T> ofCity(Entity city) {
        return new View(city, true);
    }

    private final class View implements Buffer.Writable<T> {
        private final Entity entity;

        private final boolean mayBeAbsent;

        View(Entity entity, boolean mayBeAbsent) {
            this.entity = entity;
            this.mayBeAbsent = mayBeAbsent;
        }

        private @Nullable Elements readable() {
            if (mayBeAbsent) return elementsIfAny(entity);
            int location = slots.locate(entity.handle());
            return forReading(entity, location).elements(Chunk.rowOf(location));
        }

        private Elements writable() {
            return elementsForWriting(entity);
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
            check(binding, element);
            binding.store(elements.columns.arrays, Objects.checkIndex(index, elements.size()), element);
        }

        @Override
        public void update(int index, Consumer<T> change) {
            set(index, edit(get(index), change));
        }

        @Override
        public void add(T element) {
            Elements elements = writable();
            check(binding, element);
            binding.initialise(elements.columns, elements.extend(1), element);
        }

        @Override
        public void remove(int index) {
            Elements elements = writable();
            elements.remove(Objects.checkIndex(index, elements.size()), 1);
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
