/** The made-up account that replies name in headers and errors. None of this may reach a record. */
export const SIMULATED_ACCOUNT = {
  anthropicOrganization: "7c1e5b52-93d4-4f0a-8b6e-2a9d41c7e305",
  anthropicWorkspace: "wrkspc_01SimulatedWorkspace7Qk2",
  openaiOrganization: "org-SimulatedOrg4Hx81LmPq0Za",
  openaiProject: "proj_SimulatedProject9Tz3Vb6N",
  googleProject: "480215967733",
  cookie: "simulated-session-5f2c9a71",
} as const;
