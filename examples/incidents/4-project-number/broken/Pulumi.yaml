name: project-number
runtime: nodejs
description: A provider that is given the project number.
