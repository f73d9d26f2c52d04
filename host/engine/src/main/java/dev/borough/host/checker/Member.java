package dev.borough.host.checker;

import org.objectweb.asm.Handle;

/** A field or method, as an instruction names it. Its owner may only inherit it. */
record Member(String owner, String name, String descriptor) {
    static Member of(Handle handle) {
        return new Member(handle.getOwner(), handle.getName(), handle.getDesc());
    }

    String signature() {
        return name + descriptor;
    }

    @Override
    public String toString() {
        String type = owner.replace('/', '.');
        return name.equals("<init>") ? "new " + type : type + "." + name;
    }
}
