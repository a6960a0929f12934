import { createRoot } from "react-dom/client";
import { App } from "./app.js";
import { Connection } from "./connection.js";

const connection = new Connection(new URLSearchParams(location.search).get("token") ?? "");
createRoot(document.getElementById("page")!).render(<App connection={connection} />);
