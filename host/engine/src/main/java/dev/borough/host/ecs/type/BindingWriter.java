package dev.borough.host.ecs.type;

import dev.borough.api.ecs.Entity;
import java.util.List;
import java.util.function.IntConsumer;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;

/** Generates the {@link Binding} for a class. */
final class BindingWriter {
    private static final Type BINDING = Type.getType(Binding.class);
    private static final int ARRAYS = 0;
    private static final int ROW = 1;
    private static final int VALUE = 2;

    private BindingWriter() {}

    static Binding<?> bind(Layout layout) {
        Object key = List.of(layout.type.id(), layout.slots);
        return (Binding<?>)
                Generated.once(layout.javaClass, key, () -> write(layout)).instantiate(layout);
    }

    private static Generated write(Layout layout) {
        Generated generated = new Generated(Binding.class, Layout.class, layout.classes());
        Type owner = Type.getType(layout.javaClass);

        generated.inlinedMethod(
                "Object fetch(Object[], int)",
                code -> load(code, layout, false, () -> FieldCode.construct(code, layout.javaClass)));
        generated.inlinedMethod(
                "Object load(Object[], int, Object)",
                code -> load(code, layout, true, () -> {
                    code.loadArg(VALUE);
                    code.checkCast(owner);
                }));
        generated.inlinedMethod("void store(Object[], int, Object)", code -> {
            int value = cast(code, VALUE, owner);
            for (Layout.Slot slot : layout.slots) {
                cell(code, slot);
                FieldCode.read(code, slot, value, () -> codec(code, slot));
                code.arrayStore(FieldCode.stored(slot));
            }
        });
        generated.inlinedMethod("void requireSettled(Object)", code -> {
            int value = cast(code, 0, owner);
            for (Layout.Slot slot : layout.slots) {
                if (slot.kind() != Kind.ENTITY) continue;
                FieldCode.read(code, slot, value, () -> {});
                FieldCode.requireSettled(code, layout, slot);
                code.pop2();
            }
        });
        return generated;
    }

    private static void load(GeneratorAdapter code, Layout layout, boolean sharesEntities, Runnable object) {
        IntConsumer value = i -> {
            Layout.Slot slot = layout.slots.get(i);
            Runnable stored = () -> {
                cell(code, slot);
                code.arrayLoad(FieldCode.stored(slot));
            };
            if (sharesEntities && slot.kind() == Kind.ENTITY) {
                code.loadThis();
                stored.run();
                code.invokeVirtual(BINDING, Method.getMethod(Entity.class.getName() + " shared(long)"));
            } else {
                FieldCode.decode(code, slot, () -> codec(code, slot), stored);
            }
        };
        FieldCode.fill(code, layout.slots, value, object);
    }

    private static int cast(GeneratorAdapter code, int argument, Type type) {
        int local = code.newLocal(type);
        code.loadArg(argument);
        code.checkCast(type);
        code.storeLocal(local);
        return local;
    }

    private static void cell(GeneratorAdapter code, Layout.Slot slot) {
        code.loadArg(ARRAYS);
        FieldCode.column(code, slot);
        code.loadArg(ROW);
    }

    private static void codec(GeneratorAdapter code, Layout.Slot slot) {
        code.loadThis();
        code.getField(BINDING, "codecs", Type.getType(EnumCodec[].class));
        code.push(slot.column());
        code.arrayLoad(Type.getType(EnumCodec.class));
    }
}
