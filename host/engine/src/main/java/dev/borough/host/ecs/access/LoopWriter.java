package dev.borough.host.ecs.access;

import dev.borough.api.ecs.Each;
import dev.borough.api.ecs.Entity;
import dev.borough.host.ecs.storage.Slots;
import dev.borough.host.ecs.type.Columns;
import dev.borough.host.ecs.type.EnumCodec;
import dev.borough.host.ecs.type.FieldCode;
import dev.borough.host.ecs.type.Generated;
import dev.borough.host.ecs.type.Kind;
import dev.borough.host.ecs.type.Layout;
import dev.borough.host.link.Usage;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;

/**
 * Generates a {@link Loop} of this shape:
 *
 * <pre>{@code
 * float[] px = ..., vx = ...;
 * for (int row = from; row < to; row++) {
 *     Position p = new Position();  p.x = px[row];
 *     Velocity v = new Velocity();  v.x = vx[row];
 *     body.accept(new Entity(slots.handle(indices[row])), p, v);
 *     if (v.x != vx[row]) throw wroteReadOnly("velocity.x");
 *     px[row] = p.x;
 * }
 * }</pre>
 *
 * Only the fields that the body touches are moved. A body too large to inline gets one object for all rows, if it is
 * proved not to keep it.
 */
final class LoopWriter {
    private static final int BODY = 0;
    private static final int COLUMNS = 1;
    private static final int POSITIONS = 2;
    private static final int INDICES = 3;
    private static final int SLOTS = 4;
    private static final int FROM = 5;
    private static final int TO = 6;
    private static final Type OBJECT = Type.getType(Object.class);
    private static final Type LOOP = Type.getType(Loop.class);

    /** One field that is moved, with the locals of its array and, for an enum, its codec. */
    private record Moved(Layout.Slot slot, boolean written, int array, int codec) {}

    /** One component that is present, with the local of its copy. */
    private record Copy(Parameter parameter, int local, boolean reused, List<Moved> fields) {}

    private final GeneratorAdapter code;
    private final Usage usage;
    private final int row;

    private LoopWriter(GeneratorAdapter code, Usage usage) {
        this.code = code;
        this.usage = usage;
        row = code.newLocal(Type.INT_TYPE);
    }

    static Loop write(List<Parameter> parameters, int absent, Usage usage) {
        List<Layout> layouts =
                parameters.stream().map(parameter -> parameter.layout()).toList();
        List<Class<?>> classes =
                layouts.stream().flatMap(layout -> layout.classes().stream()).toList();
        Generated generated = new Generated(Loop.class, EnumCodec[][].class, classes);
        String signature = String.format(
                "void run(%s, %s[], int[], int[], %s, int, int)",
                Each.class.getName(), Columns.class.getName(), Slots.class.getName());
        generated.method(signature, code -> new LoopWriter(code, usage).loop(parameters, absent));
        return (Loop) generated.instantiate(layouts.stream().map(Layout::codecs).toArray(EnumCodec[][]::new));
    }

    private void loop(List<Parameter> parameters, int absent) {
        int arity = usage.parameters().size();
        int first = arity - parameters.size();
        Type each = Type.getObjectType(Type.getInternalName(Each.class) + "$Of" + arity);
        code.loadArg(BODY);
        code.checkCast(each);
        int body = keep(each);
        List<@Nullable Copy> arguments = new ArrayList<>();
        for (int i = 0; i < parameters.size(); i++) {
            boolean present = (absent & (1 << i)) == 0;
            arguments.add(
                    present ? prepare(i, parameters.get(i), usage.parameters().get(first + i)) : null);
        }
        List<Copy> copies = arguments.stream().filter(Objects::nonNull).toList();

        code.loadArg(FROM);
        code.storeLocal(row);
        Label top = code.mark();
        Label end = code.newLabel();
        code.loadLocal(row);
        code.loadArg(TO);
        code.ifICmp(GeneratorAdapter.GE, end);

        copies.forEach(this::copyIn);
        code.loadLocal(body);
        if (first == 1) pushEntity();
        for (Copy copy : arguments) {
            if (copy == null) code.visitInsn(Opcodes.ACONST_NULL);
            else code.loadLocal(copy.local);
        }
        Type[] objects = Collections.nCopies(arity, OBJECT).toArray(Type[]::new);
        code.invokeInterface(each, new Method("accept", Type.VOID_TYPE, objects));
        copies.stream().filter(copy -> !copy.parameter.written()).forEach(this::requireUnchanged);
        copies.stream().filter(copy -> copy.parameter.written()).forEach(this::copyOut);

        code.iinc(row, 1);
        code.goTo(top);
        code.mark(end);
    }

    /** Loads a parameter's arrays into locals, ahead of the loop. */
    private Copy prepare(int index, Parameter parameter, Usage.Parameter use) {
        Layout layout = parameter.layout();
        List<Moved> fields = new ArrayList<>();
        for (Layout.Slot slot : layout.slots) {
            if (!use.touches(slot.name())) continue;
            pushArrays(index);
            FieldCode.column(code, slot);
            int array = keep(Type.getType(slot.kind().stored().arrayType()));
            int codec = slot.kind() == Kind.ENUM ? keepCodec(index, slot) : -1;
            fields.add(new Moved(slot, use.writes(slot.name()), array, codec));
        }
        Copy copy = new Copy(
                parameter, code.newLocal(Type.getType(layout.javaClass)), !usage.inlines() && !use.escapes(), fields);
        if (copy.reused) {
            FieldCode.construct(code, layout.javaClass);
            code.storeLocal(copy.local);
        }
        return copy;
    }

    private void pushArrays(int parameter) {
        code.loadArg(COLUMNS);
        code.loadArg(POSITIONS);
        code.push(parameter);
        code.arrayLoad(Type.INT_TYPE);
        code.arrayLoad(OBJECT);
        code.getField(Type.getType(Columns.class), "arrays", Type.getType(Object[].class));
    }

    private int keepCodec(int parameter, Layout.Slot slot) {
        code.loadThis();
        code.getField(LOOP, "codecs", Type.getType(EnumCodec[][].class));
        code.push(parameter);
        code.arrayLoad(OBJECT);
        code.push(slot.column());
        code.arrayLoad(OBJECT);
        return keep(Type.getType(EnumCodec.class));
    }

    private void pushEntity() {
        if (usage.parameters().get(0).isUnused()) {
            code.getStatic(Type.getType(Entity.class), "NONE", Type.getType(Entity.class));
            return;
        }
        FieldCode.entity(code, () -> {
            code.loadArg(SLOTS);
            code.loadArg(INDICES);
            code.loadLocal(row);
            code.arrayLoad(Type.INT_TYPE);
            code.invokeVirtual(Type.getType(Slots.class), Method.getMethod("long handle(int)"));
        });
    }

    private void copyIn(Copy copy) {
        IntConsumer value = i -> {
            Moved field = copy.fields.get(i);
            FieldCode.decode(code, field.slot, () -> code.loadLocal(field.codec), () -> pushStored(field));
        };
        FieldCode.fill(code, copy.fields.stream().map(Moved::slot).toList(), value, () -> {
            if (copy.reused) code.loadLocal(copy.local);
            else FieldCode.construct(code, copy.parameter.layout().javaClass);
        });
        code.storeLocal(copy.local);
    }

    private void copyOut(Copy copy) {
        for (Moved field : copy.fields) {
            if (!field.written) continue;
            code.loadLocal(field.array);
            code.loadLocal(row);
            pushField(copy, field);
            if (field.slot.kind() == Kind.ENTITY) {
                FieldCode.requireSettled(code, copy.parameter.layout(), field.slot);
            }
            code.arrayStore(FieldCode.stored(field.slot));
        }
    }

    /** Compares raw bits, so that a NaN is equal to itself. */
    private void requireUnchanged(Copy copy) {
        for (Moved field : copy.fields) {
            if (!field.written) continue;
            pushField(copy, field);
            toRawBits(field.slot.kind());
            pushStored(field);
            Type compared = toRawBits(field.slot.kind());
            Label same = code.newLabel();
            code.ifCmp(compared, GeneratorAdapter.EQ, same);
            code.push(copy.parameter.type() + "." + field.slot.name());
            code.invokeStatic(LOOP, Method.getMethod("RuntimeException wroteReadOnly(String)"));
            code.throwException();
            code.mark(same);
        }
    }

    private Type toRawBits(Kind kind) {
        if (kind != Kind.FLOAT && kind != Kind.DOUBLE) return Type.getType(kind.stored());
        Method raw = Method.getMethod(
                kind == Kind.FLOAT ? "int floatToRawIntBits(float)" : "long doubleToRawLongBits(double)");
        code.invokeStatic(Type.getType(kind == Kind.FLOAT ? Float.class : Double.class), raw);
        return raw.getReturnType();
    }

    private void pushField(Copy copy, Moved field) {
        FieldCode.read(code, field.slot, copy.local, () -> code.loadLocal(field.codec));
    }

    private void pushStored(Moved field) {
        code.loadLocal(field.array);
        code.loadLocal(row);
        code.arrayLoad(FieldCode.stored(field.slot));
    }

    private int keep(Type type) {
        int local = code.newLocal(type);
        code.storeLocal(local);
        return local;
    }
}
