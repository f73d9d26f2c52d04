package dev.borough.host.ecs.type;

import dev.borough.api.ecs.Entity;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Copies between objects of one class and rows of columns. {@link BindingWriter} generates a subclass for each class. */
public abstract class Binding<T> {
    public final Layout layout;
    public final ComponentType type;
    protected final EnumCodec[] codecs;

    /** The entities that were last copied into objects. Threads share it without a lock, which is safe because an entity never changes. */
    private final @Nullable Entity[] recent = new Entity[256];

    /** Whether the columns hold more than the class's fields. */
    public final boolean isPartial;

    protected Binding(Layout layout) {
        this.layout = layout;
        type = layout.type;
        codecs = layout.codecs;
        isPartial = layout.slots.size() < type.fieldDefaults.arrays.length;
    }

    /** A new object with a row's values. */
    public abstract T fetch(Object[] arrays, int row);

    /** A new object with the defaults. */
    public final T create() {
        return fetch(type.fieldDefaults.arrays, 0);
    }

    /** Copies a row into an object, and returns it. */
    public abstract T load(Object[] arrays, int row, T into);

    /** Copies an object's fields into a row, leaving the row's other columns alone. */
    public abstract void store(Object[] arrays, int row, T value);

    /** Fails if the value holds a deferred entity, which only its command buffer may be given. */
    public abstract void requireSettled(T value);

    /** An entity that goes into an object of the caller's has to exist, so one that is read again and again is made once. */
    protected final Entity shared(long handle) {
        int index = (int) handle & (recent.length - 1);
        Entity entity = recent[index];
        if (entity != null && entity.handle() == handle) return entity;
        entity = new Entity(handle);
        recent[index] = entity;
        return entity;
    }

    public final T get(Columns columns, int row) {
        return fetch(columns.arrays, row);
    }

    /** Fills a row that held nothing before. */
    public final void initialise(Columns columns, int row, T value) {
        if (isPartial) type.fieldDefaults.fill(0, columns, row, 1);
        store(columns.arrays, row, value);
    }

    /** Copies of the elements of a buffer. */
    public final List<T> list(@Nullable Elements elements) {
        if (elements == null) return List.of();
        List<T> list = new ArrayList<>(elements.size());
        for (int i = 0; i < elements.size(); i++) list.add(get(elements.columns, i));
        return list;
    }

    public static long handleOf(@Nullable Entity entity) {
        return entity == null ? 0 : entity.handle();
    }

    /** Returns the handle, unless it is deferred. */
    public static long settled(long handle, String field) {
        if (handle < 0) {
            throw new IllegalArgumentException(
                    field + " was given a deferred entity, which is good only in commands of the buffer that made it");
        }
        return handle;
    }
}
