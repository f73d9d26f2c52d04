package dev.borough.host.ecs.type;

import dev.borough.api.ecs.Entity;
import java.util.List;
import java.util.function.IntConsumer;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;

/** The bytecode that converts between a field and its stored form, for bindings and loops alike. */
public final class FieldCode {
    private static final Type ENTITY = Type.getType(Entity.class);
    private static final Type BINDING = Type.getType(Binding.class);
    private static final Type CODEC = Type.getType(EnumCodec.class);

    private FieldCode() {}

    public static Type stored(Layout.Slot slot) {
        return Type.getType(slot.kind().stored());
    }

    public static void construct(GeneratorAdapter code, Class<?> type) {
        code.newInstance(Type.getType(type));
        code.dup();
        code.invokeConstructor(Type.getType(type), Method.getMethod("void <init>()"));
    }

    /** Pushes a new entity around the handle that {@code handle} pushes. */
    public static void entity(GeneratorAdapter code, Runnable handle) {
        code.newInstance(ENTITY);
        code.dup();
        handle.run();
        code.invokeConstructor(ENTITY, Method.getMethod("void <init>(long)"));
    }

    /** Replaces the {@code Object[]} on the stack with the field's array. */
    public static void column(GeneratorAdapter code, Layout.Slot slot) {
        code.push(slot.column());
        code.arrayLoad(Type.getType(Object.class));
        code.checkCast(Type.getType(slot.kind().stored().arrayType()));
    }

    /** Pushes the value of a field, given the stored form that {@code stored} pushes. */
    public static void decode(GeneratorAdapter code, Layout.Slot slot, Runnable codec, Runnable stored) {
        if (slot.kind() == Kind.ENUM) codec.run();
        if (slot.kind() == Kind.ENTITY) entity(code, stored);
        else stored.run();
        if (slot.kind() == Kind.ENUM) code.invokeVirtual(CODEC, Method.getMethod("Object decode(int)"));
        if (slot.kind() == Kind.ENUM || slot.kind() == Kind.STRING) code.checkCast(Type.getType(slot.javaType()));
        if (slot.kind() == Kind.CHAR) code.visitInsn(Opcodes.I2C);
    }

    /**
     * Sets fields of an object, which it leaves on the stack. All values are worked out before {@code object} pushes it:
     * only if a new object gets its entities at once can the JIT compiler of JDK 17 do without allocating those.
     */
    public static void fill(GeneratorAdapter code, List<Layout.Slot> slots, IntConsumer value, Runnable object) {
        int[] locals = new int[slots.size()];
        for (int i = 0; i < locals.length; i++) {
            value.accept(i);
            locals[i] = code.newLocal(Type.getType(slots.get(i).javaType()));
            code.storeLocal(locals[i]);
        }
        object.run();
        for (int i = 0; i < locals.length; i++) {
            Layout.Slot slot = slots.get(i);
            code.dup();
            code.loadLocal(locals[i]);
            code.putField(Type.getType(slot.owner()), slot.name(), Type.getType(slot.javaType()));
        }
    }

    /** Pushes the stored form of the field of the object in a local. */
    public static void read(GeneratorAdapter code, Layout.Slot slot, int object, Runnable codec) {
        if (slot.kind() == Kind.ENUM) codec.run();
        code.loadLocal(object);
        code.getField(Type.getType(slot.owner()), slot.name(), Type.getType(slot.javaType()));
        switch (slot.kind()) {
            case ENUM -> code.invokeVirtual(CODEC, Method.getMethod("int encode(Enum)"));
            case ENTITY ->
                code.invokeStatic(BINDING, Method.getMethod("long handleOf(" + Entity.class.getName() + ")"));
            case CHAR -> code.visitInsn(Opcodes.I2S);
            default -> {}
        }
    }

    /** Checks that the handle on the stack is not deferred, and leaves it there. */
    public static void requireSettled(GeneratorAdapter code, Layout layout, Layout.Slot slot) {
        code.push(layout.type + "." + slot.name());
        code.invokeStatic(BINDING, Method.getMethod("long settled(long, String)"));
    }
}
