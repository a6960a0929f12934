// Stands in for rollcall/testing inside jest, where QuickJS cannot load. The environment has loaded the real one.
module.exports = Reflect.get(globalThis, "rollcallTesting");
