package dev.borough.host.ecs.type;

import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;

/**
 * A subclass being written with ASM. It gets a class loader of its own, which sees the host and the given classes of any
 * number of mods, and goes when they do.
 */
public final class Generated {
    private static final ClassValue<Map<Object, Generated>> KEPT = new ClassValue<>() {
        @Override
        protected Map<Object, Generated> computeValue(Class<?> type) {
            return new ConcurrentHashMap<>();
        }
    };

    private final ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_FRAMES);
    private final Map<String, Class<?>> visible = new HashMap<>();
    private final Class<?> parent;
    private final Class<?> argument;
    private @Nullable Class<?> defined;

    /** @param argument the type of the one parameter of the parent's constructor */
    public Generated(Class<?> parent, Class<?> argument, Collection<Class<?>> classes) {
        this.parent = parent;
        this.argument = argument;
        for (Class<?> type : classes) {
            Class<?> other = visible.put(type.getName(), type);
            if (other != null && other != type) {
                throw new IllegalArgumentException("two mods' classes named " + type.getName() + " are in one query");
            }
        }
        String parentName = Type.getInternalName(parent);
        writer.visit(Opcodes.V17, Opcodes.ACC_PUBLIC | Opcodes.ACC_FINAL, nameFor(parent), null, parentName, null);
        String constructor = "void <init>(" + argument.getTypeName() + ")";
        method(constructor, code -> {
            code.loadThis();
            code.loadArgs();
            code.invokeConstructor(Type.getType(parent), Method.getMethod(constructor));
        });
    }

    /** Writes a class once for each key, and keeps it for as long as {@code owner} lives, so that cities share it. */
    public static Generated once(Class<?> owner, Object key, Supplier<Generated> maker) {
        return KEPT.get(owner).computeIfAbsent(key, absent -> maker.get());
    }

    /** Adds a public method. The body leaves its result, if any, on the stack. */
    public void method(String signature, Consumer<GeneratorAdapter> body) {
        GeneratorAdapter code =
                new GeneratorAdapter(Opcodes.ACC_PUBLIC, Method.getMethod(signature), null, null, writer);
        body.accept(code);
        code.returnValue();
        code.endMethod();
    }

    /**
     * Adds a method that shared code calls. The JIT compiler inlines a long method only where it has counted many calls, and in shared code it
     * stops counting early, and forgets those of unloaded classes. So this one is short, and makes the call that counts itself.
     */
    public void inlinedMethod(String signature, Consumer<GeneratorAdapter> body) {
        String inner = signature.replace("(", "Body(");
        method(inner, body);
        method(signature, code -> {
            code.loadThis();
            code.loadArgs();
            code.invokeVirtual(Type.getObjectType(nameFor(parent)), Method.getMethod(inner));
        });
    }

    private static String nameFor(Class<?> parent) {
        return Type.getInternalName(parent) + "$Generated";
    }

    /** The class is defined the first time, and takes no more methods. */
    public synchronized Object instantiate(Object value) {
        if (defined == null) defined = new Loader(parent.getClassLoader(), visible).define(writer.toByteArray());
        try {
            return defined.getConstructor(argument).newInstance(value);
        } catch (ReflectiveOperationException e) {
            if (e.getCause() instanceof RuntimeException refusal) throw refusal;
            throw new IllegalStateException(e);
        }
    }

    private static final class Loader extends ClassLoader {
        private final Map<String, Class<?>> visible;

        Loader(ClassLoader host, Map<String, Class<?>> visible) {
            super("generated", host);
            this.visible = visible;
        }

        Class<?> define(byte[] bytes) {
            return defineClass(null, bytes, 0, bytes.length);
        }

        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            Class<?> type = visible.get(name);
            return type != null ? type : super.loadClass(name, resolve);
        }
    }
}
