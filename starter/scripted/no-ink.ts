// What "ink" means in a student's unit tests. Jest cannot load the real one, and says so in words that help nobody.
throw new Error("A unit test cannot import a view. Test the model, and try the view by running it.");

export {};
